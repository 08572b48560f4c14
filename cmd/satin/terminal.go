package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/satin/satin/internal/diag"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

// report prints an error or a warning. One that has no place in a file gets our name.
func report(err error) {
	text := err.Error()
	if _, placed := errors.AsType[diag.Diagnostic](err); !placed {
		text = "satin: error: " + text
	}
	if isTerminal(os.Stderr) && os.Getenv("NO_COLOR") == "" {
		text = strings.NewReplacer(": error:", ": \x1b[1;31merror:\x1b[0m", ": warning:", ": \x1b[1;35mwarning:\x1b[0m").Replace(text)
	}
	fmt.Fprintln(os.Stderr, text)
}

func reportAll(warnings []diag.Diagnostic) {
	for _, warning := range warnings {
		report(warning)
	}
}

// A progress line shows on a terminal once a run has taken a second.
type progress struct {
	mutex sync.Mutex
	start time.Time
	next  time.Duration
	shown bool
}

// newProgress returns nil, which shows nothing, if standard error is no terminal.
func newProgress() *progress {
	if !isTerminal(os.Stderr) {
		return nil
	}
	return &progress{start: time.Now(), next: time.Second}
}

func (p *progress) show(text func() string) {
	if p == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if elapsed := time.Since(p.start); elapsed >= p.next {
		p.next, p.shown = elapsed+100*time.Millisecond, true
		fmt.Fprintf(os.Stderr, "\r\x1b[K%.1fs  %s", elapsed.Seconds(), text())
	}
}

func (p *progress) clear() {
	if p != nil && p.shown {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
	}
}
