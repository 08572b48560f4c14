// Release builds a static satin for each platform, and packs it into dist/, as
// an archive and as a Python wheel. Run it at the top of the repository:
//
//	go run ./internal/release [-native] [-o DIR] [VERSION]
//
// The default version is what git describes. The same source and Go give the same bytes.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing/fstest"
	"time"
)

// A platform is Go's name for one, and the tag of its wheels.
type platform struct{ system, arch, tag string }

// The binary needs no C library, so any Linux will do.
var platforms = []platform{
	{"linux", "amd64", "manylinux_2_17_x86_64.musllinux_1_1_x86_64"}, {"linux", "arm64", "manylinux_2_17_aarch64.musllinux_1_1_aarch64"},
	{"darwin", "amd64", "macosx_12_0_x86_64"}, {"darwin", "arm64", "macosx_12_0_arm64"},
	{"windows", "amd64", "win_amd64"}, {"windows", "arm64", "win_arm64"},
}

func main() {
	log.SetFlags(0)
	native := flag.Bool("native", false, "build only for this machine")
	dir := flag.String("o", "dist", "the `folder` to write to")
	flag.Parse()
	if *native {
		platforms = slices.DeleteFunc(platforms, func(p platform) bool { return p.system != runtime.GOOS || p.arch != runtime.GOARCH })
	}
	if len(platforms) == 0 {
		log.Fatalf("release: there is none for %s/%s", runtime.GOOS, runtime.GOARCH)
	}
	if err := release(flag.Arg(0), *dir); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(version, dir string) error {
	if version == "" {
		described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			return fmt.Errorf("git knows no version, so give one: %w", err)
		}
		version = strings.TrimSpace(string(described))
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, p := range platforms {
		binary, err := build(p.system, p.arch, version)
		if err != nil {
			return err
		}
		for _, pack := range []func(fs.FS, []byte, string) (string, []byte, error){p.archive, p.wheel} {
			name, packed, err := pack(os.DirFS("."), binary, version)
			if err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(dir, name), packed, 0o644); err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packed), name)
			fmt.Printf("%s\t%s\t%.1f MiB\n", filepath.Join(dir, name), version, float64(len(packed))/(1<<20))
		}
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o644)
}

func (p platform) program() string {
	if p.system == "windows" {
		return "satin.exe"
	}
	return "satin"
}

// archive packs a binary with the licence of a repository.
func (p platform) archive(repository fs.FS, binary []byte, _ string) (name string, packed []byte, err error) {
	licence, err := fs.ReadFile(repository, "LICENSE")
	if err != nil {
		return "", nil, err
	}
	ending, pack := ".tar.gz", packTar
	if p.system == "windows" {
		ending, pack = ".zip", packZip
	}
	packed, err = pack(fstest.MapFS{p.program(): file(binary, 0o755), "LICENSE": file(licence, 0o644)})
	return "satin-" + p.system + "-" + p.arch + ending, packed, err
}

func build(system, arch, version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "satin-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "satin")
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", path, "./cmd/satin")
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("building for %s/%s: %w", system, arch, err)
	}
	return os.ReadFile(path)
}

func file(data []byte, mode fs.FileMode) *fstest.MapFile {
	return &fstest.MapFile{Data: data, Mode: mode, ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
}

func packTar(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return out.Bytes(), err
}

func packZip(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}
