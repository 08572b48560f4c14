package explain

import (
	"regexp"
	"strings"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/mlir"
)

var (
	aliasDefinition = regexp.MustCompile(`^(#[\w$.-]+) *= *loc\((.*)\)\s*$`)
	aliasOrString   = regexp.MustCompile(`#[\w$.-]+|"(\\.|[^"\\])*"`)
)

// Past these bounds, a location is cut short.
const (
	mostLocationDepth = 8
	mostLocationBytes = 200
)

// locationAliases returns what is inside the "loc(...)" that each alias of a file stands for.
func locationAliases(file *mlir.File) map[string]string {
	aliases := map[string]string{}
	for line := range strings.Lines(file.Text) {
		if found := aliasDefinition.FindStringSubmatch(line); found != nil {
			aliases[found[1]] = found[2]
		}
	}
	return aliases
}

// location returns what is inside an op's "loc(...)", with aliases spelled out, or "" if that says nothing.
func location(loc string, aliases map[string]string) string {
	text := strings.TrimSuffix(strings.TrimPrefix(loc, "loc("), ")")
	for depth := 0; depth < mostLocationDepth && len(text) < mostLocationBytes && strings.Contains(text, "#"); depth++ {
		text = aliasOrString.ReplaceAllStringFunc(text, func(name string) string {
			if meaning, ok := aliases[name]; ok {
				return meaning
			}
			return name
		})
	}
	if text == "unknown" {
		return ""
	}
	return diag.Clip(text, mostLocationBytes)
}
