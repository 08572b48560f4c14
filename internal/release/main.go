// Release builds a static satin for each platform, and packs it with the
// licence into dist/. Run it at the top of the repository:
//
//	go run ./internal/release [VERSION]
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
	"strings"
	"testing/fstest"
	"time"
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := release(flag.Arg(0)); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(version string) error {
	if version == "" {
		described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			return fmt.Errorf("git knows no version, so give one: %w", err)
		}
		version = strings.TrimSpace(string(described))
	}
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	if err := os.MkdirAll("dist", 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		program, ending, pack := "satin", ".tar.gz", packTar
		if system == "windows" {
			program, ending, pack = "satin.exe", ".zip", packZip
		}
		for _, arch := range []string{"amd64", "arm64"} {
			binary, err := build(system, arch, version)
			if err != nil {
				return err
			}
			archive, err := pack(contents(program, binary, licence))
			if err != nil {
				return err
			}
			name := "satin-" + system + "-" + arch + ending
			if err := os.WriteFile(filepath.Join("dist", name), archive, 0o644); err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Printf("dist/%s\t%s\t%.1f MiB\n", name, version, float64(len(archive))/(1<<20))
		}
	}
	return os.WriteFile(filepath.Join("dist", "SHA256SUMS"), sums, 0o644)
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

func contents(program string, binary, licence []byte) fs.FS {
	date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	return fstest.MapFS{
		program:   {Data: binary, Mode: 0o755, ModTime: date},
		"LICENSE": {Data: licence, Mode: 0o644, ModTime: date},
	}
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
