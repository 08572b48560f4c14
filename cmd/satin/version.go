package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

// version is stamped into a release. Other builds report what Go recorded.
var version string

type versionFlag bool

func (versionFlag) BeforeReset(app *kong.Kong) error {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	if _, err := fmt.Printf("satin %s %s/%s\n", name, runtime.GOOS, runtime.GOARCH); err != nil {
		return err
	}
	app.Exit(0)
	return nil
}
