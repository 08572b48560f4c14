package main

// benchCmd lists the subcommands of "satin bench".
type benchCmd struct {
	Engine benchEngineCmd `cmd:"" help:"Saturate an e-graph from a .eqs workload, and report its size, time and memory."`
}
