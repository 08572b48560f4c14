package main

// benchCmd lists the subcommands of "satin bench".
type benchCmd struct {
	Run     benchRunCmd     `cmd:"" default:"withargs" help:"Measure rule sets, strategies and cost models on programs. This is the default."`
	Show    benchShowCmd    `cmd:"" help:"Report on logs, without running anything."`
	Compare benchCompareCmd `cmd:"" help:"Compare two logs, and exit with 1 on a regression."`
	Suite   benchSuiteCmd   `cmd:"" help:"List the built-in programs, or write one at any scale."`
	Engine  benchEngineCmd  `cmd:"" help:"Saturate an e-graph from a .eqs workload, and report its size, time and memory."`
	Worker  benchWorkerCmd  `cmd:"" hidden:""`
}

func (*benchCmd) Help() string {
	return `Examples:

  satin bench
  satin bench models/ --ablate --log sweep.jsonl --html sweep.html
  satin bench compare old.jsonl new.jsonl

'satin bench run --help' lists the flags.`
}
