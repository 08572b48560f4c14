package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// writeFile replaces a file whole or not at all, whether the disk fills up or
// the user interrupts. It writes straight to "-", a descriptor, a device or a pipe.
func writeFile(ctx context.Context, path string, write func(io.Writer) error) error {
	target := resolve(path)
	switch fd := descriptor(target); {
	case path == "-" || fd == "1":
		return write(os.Stdout)
	case fd == "2":
		return write(os.Stderr)
	}
	old, err := os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = replace(ctx, target, nil, write)
	case err != nil:
	case descriptor(target) != "" || !old.Mode().IsRegular():
		err = appendTo(target, write)
	default:
		if err = writable(target, old); err == nil {
			err = replace(ctx, target, old, write)
		}
	}
	return cannotWrite(path, err)
}

// resolve follows links to the file that a write would reach, which need not
// exist. It stops at a descriptor, whose file is the shell's and not ours to replace.
func resolve(path string) string {
	const mostLinks = 40
	for range mostLinks {
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(dir + ".")
		if err != nil {
			break
		}
		path = filepath.Join(dir, name)
		link, err := os.Readlink(path)
		if err != nil || descriptor(path) != "" {
			break
		}
		if path = link; !filepath.IsAbs(link) {
			path = dir + string(filepath.Separator) + link // Join would take "a/.." for ".", though a may be a link
		}
	}
	return path
}

// descriptor returns N if a resolved path is /dev/fd/N, and otherwise "".
func descriptor(path string) string {
	if dir, err := filepath.EvalSymlinks("/dev/fd"); err == nil && dir == filepath.Dir(path) {
		return filepath.Base(path)
	}
	return ""
}

// writable heeds a file's permissions, which renaming would not. Nor would the superuser.
func writable(path string, info fs.FileInfo) error {
	if info.Mode().Perm()&0o222 == 0 {
		return &fs.PathError{Op: "open", Path: path, Err: errors.New("the file is read-only")}
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func appendTo(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	return write(file)
}

// replace writes a draft and renames it. It keeps the permissions of old, if that is not nil.
func replace(ctx context.Context, path string, old fs.FileInfo, write func(io.Writer) error) error {
	draft := filepath.Join(filepath.Dir(path), fmt.Sprintf(".satin-%x", rand.Uint64()))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	defer file.Close()
	if old != nil {
		err = file.Chmod(old.Mode().Perm())
	}
	for _, step := range []func() error{
		func() error { return write(file) }, file.Close, ctx.Err, func() error { return os.Rename(draft, path) },
	} {
		if err == nil {
			err = step()
		}
	}
	return err
}

// cannotWrite keeps the name of the draft out of an error.
func cannotWrite(path string, err error) error {
	if failed, ok := errors.AsType[*os.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, failed.Err)
	}
	return err
}
