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
	fmt.Fprintf(app.Stdout, "satin %s %s/%s\n", name, runtime.GOOS, runtime.GOARCH)
	app.Exit(0)
	return nil
}
