package bench

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/research/suite"
)

// suitePrefix starts the name of a member of the suite: "suite:attention", or
// with a scale "suite:attention:8". Alone it stands for every family.
const suitePrefix = "suite:"

// Files lists the programs that some names stand for, each once. A folder
// stands for the .mlir files below it, and no name at all for the suite.
func Files(names []string) ([]string, error) {
	if len(names) == 0 {
		names = []string{suitePrefix}
	}
	var files []string
	for _, name := range names {
		found, err := expand(name)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			if file = filepath.ToSlash(filepath.Clean(file)); !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
	}
	return files, nil
}

func expand(name string) (files []string, err error) {
	if name == suitePrefix {
		return lists.Map(suite.Families, func(f suite.Family) string { return suitePrefix + f.Name }), nil
	}
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		return []string{name}, nil
	}
	err = fs.WalkDir(os.DirFS(name), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() && filepath.Ext(path) == ".mlir" { // what cannot be read becomes a failed run
			files = append(files, filepath.Join(name, path))
		}
		return nil
	})
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no .mlir files", name)
	}
	return files, err
}

// Read returns the text of a file or of a member of the suite.
func Read(name string, readFile func(path string) (string, error)) (string, error) {
	member, ok := strings.CutPrefix(name, suitePrefix)
	if !ok {
		return readFile(name)
	}
	member, number, scaled := strings.Cut(member, ":")
	family, err := suite.Find(member)
	if err != nil {
		return "", err
	}
	if !scaled {
		number = "1"
	}
	scale, err := strconv.Atoi(number)
	if err != nil || scale < 1 || scale > suite.MaxScale {
		return "", fmt.Errorf("the scale is %q: want a number from 1 to %d", number, suite.MaxScale)
	}
	return family.Member(scale), nil
}

// Digest returns a short name for some texts.
func Digest(texts ...string) string {
	hash := sha256.New()
	for _, text := range texts {
		fmt.Fprint(hash, len(text), ":", text)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
