package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/rules"
)

type completionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (*completionCmd) Help() string {
	return `Examples, for the shell's start-up file:

  source <(satin completion bash)
  source <(satin completion zsh)
  satin completion fish | source`
}

// Each script asks "satin complete", and offers files if that prints nothing.
var completionScripts = map[string]string{
	"bash": `_satin() { COMPREPLY=($(satin complete -- "${COMP_WORDS[@]:1:COMP_CWORD}")); }
complete -o default -F _satin satin
`,
	"zsh": `_satin() {
  local -a found=(${(f)"$(satin complete -- "${(@)words[2,CURRENT]}")"})
  if (( $#found )); then compadd -a found; else _files; fi
}
(( $+functions[compdef] )) || { autoload -U compinit && compinit; }
compdef _satin satin
`,
	"fish": `function __satin
  set -l word (commandline -ct)
  set -l found (satin complete -- (commandline -opc)[2..] "$word")
  string join \n -- $found
  set -q found[1]; or __fish_complete_path "$word"
end
complete -c satin -f -a '(__satin)'
`,
}

func (c *completionCmd) Run() error {
	_, err := fmt.Print(completionScripts[c.Shell])
	return err
}

// completeCmd prints what the last of some words could be the start of.
type completeCmd struct {
	Words []string `arg:"" sep:"none"`
}

func (c *completeCmd) Run(command *kong.Context) error {
	last := len(c.Words) - 1
	for _, candidate := range candidates(command.Model.Node, c.Words[:last], c.Words[last]) {
		if strings.HasPrefix(candidate, c.Words[last]) {
			if _, err := fmt.Println(candidate); err != nil {
				return err
			}
		}
	}
	return nil
}

func candidates(node *kong.Node, before []string, word string) (names []string) {
	for _, w := range before {
		if i := slices.IndexFunc(node.Children, func(child *kong.Node) bool { return child.Name == w }); i >= 0 {
			node = node.Children[i]
		}
	}
	for _, flag := range slices.Concat(orDefault(node).AllFlags(true)...) {
		if len(before) > 0 && !flag.IsBool() && slices.Contains(spellings(flag), before[len(before)-1]) {
			return flagValues(flag, word)
		}
		if strings.HasPrefix(word, "-") {
			names = append(names, "--"+flag.Name)
		}
	}
	for _, child := range node.Children {
		if !child.Hidden {
			names = append(names, child.Name)
		}
	}
	for _, argument := range node.Positional {
		names = append(names, choices(argument)...)
	}
	return names
}

func orDefault(node *kong.Node) *kong.Node {
	if node.DefaultCmd != nil {
		return node.DefaultCmd
	}
	return node
}

func spellings(flag *kong.Flag) []string {
	if flag.Short == 0 {
		return []string{"--" + flag.Name}
	}
	return []string{"--" + flag.Name, "-" + string(flag.Short)}
}

func choices(value *kong.Value) []string {
	if value.Enum == "" {
		return nil
	}
	return value.EnumSlice()
}

// flagValues completes the last item of a list that has commas.
func flagValues(flag *kong.Flag, word string) []string {
	names := choices(flag.Value)
	if names == nil && flag.IsSlice() && slices.Contains([]string{"NAME", "PASS", "RULES"}, flag.PlaceHolder) {
		names = builtinNames()
	}
	before := word[:strings.LastIndex(word, ",")+1]
	return lists.Map(names, func(name string) string { return before + name })
}

// builtinNames lists the steps, sets, rules and aliases.
func builtinNames() []string {
	names := slices.Clone(rulelang.Steps)
	if set, err := rules.Load(nil, nil); err == nil {
		for _, rule := range (*rulelang.Set)(set).Rules() {
			names = append(append(names, rule.Set, rule.Name), rule.Aliases...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
