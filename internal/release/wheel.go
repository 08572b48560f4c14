package main

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"
)

const metadata = `Metadata-Version: 2.4
Name: satin
Version: %s
Summary: An equality-saturation optimizer for tensor programs in MLIR
License-Expression: Apache-2.0
License-File: LICENSE
Classifier: Private :: Do Not Upload
Requires-Python: >=3.11
Provides-Extra: jax
Requires-Dist: jax>=0.10; extra == "jax"
`

// wheel packs a binary into the Python package of a repository.
func (p platform) wheel(repository fs.FS, binary []byte, version string) (name string, packed []byte, err error) {
	version = pythonVersion(version)
	info := "satin-" + version + ".dist-info/"
	header := "Wheel-Version: 1.0\nGenerator: satin\nRoot-Is-Purelib: false\n"
	for tag := range strings.SplitSeq(p.tag, ".") {
		header += "Tag: py3-none-" + tag + "\n"
	}
	files := fstest.MapFS{
		"satin/bin/" + p.program(): file(binary, 0o755),
		"satin/py.typed":           file(nil, 0o644),
		info + "METADATA":          file(fmt.Appendf(nil, metadata, version), 0o644),
		info + "WHEEL":             file([]byte(header), 0o644),
		info + "entry_points.txt":  file([]byte("[console_scripts]\nsatin = satin.__main__:main\n"), 0o644),
	}
	sources := map[string]string{info + "licenses/LICENSE": "LICENSE"}
	modules, _ := fs.Glob(repository, "python/satin/*.py") // only a bad pattern fails
	for _, path := range modules {
		sources[strings.TrimPrefix(path, "python/")] = path
	}
	for to, from := range sources {
		data, err := fs.ReadFile(repository, from)
		if err != nil {
			return "", nil, err
		}
		files[to] = file(data, 0o644)
	}
	var record []byte
	for _, path := range slices.Sorted(maps.Keys(files)) {
		sum := sha256.Sum256(files[path].Data)
		record = fmt.Appendf(record, "%s,sha256=%s,%d\n", path, base64.RawURLEncoding.EncodeToString(sum[:]), len(files[path].Data))
	}
	files[info+"RECORD"] = file(append(record, info+"RECORD,,\n"...), 0o644)
	packed, err = packZip(files)
	return "satin-" + version + "-py3-none-" + p.tag + ".whl", packed, err
}

var (
	releaseNumber = regexp.MustCompile(`^v?(\d+(?:\.\d+)+)`)
	word          = regexp.MustCompile(`[a-z0-9]+`)
)

// pythonVersion restates a version as Python's installers want it: "v1.2-3-gabc" is "1.2+3.gabc".
func pythonVersion(version string) string {
	number := "0"
	if match := releaseNumber.FindStringSubmatch(version); match != nil {
		number, version = match[1], version[len(match[0]):]
	}
	if words := word.FindAllString(strings.ToLower(version), -1); words != nil {
		return number + "+" + strings.Join(words, ".")
	}
	return number
}
