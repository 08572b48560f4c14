package prove

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

type answer string

const (
	sat     answer = "sat"
	unsat   answer = "unsat"
	unknown answer = "unknown"
)

// A Solver is a running z3 or cvc5. It is not safe for concurrent use.
type Solver struct {
	name string
	// attempts are commands that check for a model, from the quickest on.
	attempts []string
	process  *exec.Cmd
	in       io.WriteCloser
	out      *bufio.Reader
	answers  map[string]answer
}

// ErrNoSolver says how to get one.
var ErrNoSolver = errors.New("proofs need z3 or cvc5 on the PATH: run 'conda install -c conda-forge libz3', 'brew install z3' or, for an older one, 'apt-get install z3'")

// StartSolver starts the first solver on the PATH. It gives up on a question after some time, and ends with ctx.
func StartSolver(ctx context.Context, timeout time.Duration) (*Solver, error) {
	ms := strconv.FormatInt(max(timeout.Milliseconds(), 1), 10)
	for _, known := range []struct{ command, attempts []string }{
		// What z3 can do incrementally is quick, and the rest needs its tactics.
		{[]string{"z3", "-in"}, []string{"(set-option :timeout 30)(check-sat)", "(set-option :timeout " + ms + ")(check-sat-using default)"}},
		{[]string{"cvc5", "--lang=smt2", "--incremental", "--tlimit-per=" + ms}, []string{"(check-sat)"}},
	} {
		if _, err := exec.LookPath(known.command[0]); err != nil {
			continue
		}
		s := &Solver{name: known.command[0], attempts: known.attempts, answers: map[string]answer{}}
		s.process = exec.CommandContext(ctx, s.name, known.command[1:]...)
		out, outErr := s.process.StdoutPipe()
		in, inErr := s.process.StdinPipe()
		if err := errors.Join(outErr, inErr); err != nil {
			return nil, err
		}
		s.in, s.out = in, bufio.NewReader(out)
		if err := s.process.Start(); err != nil {
			return nil, err
		}
		_, err := io.WriteString(in, "(set-option :produce-models true)\n(set-logic QF_UFNIA)\n(push 1)\n")
		return s, err
	}
	return nil, ErrNoSolver
}

// Close ends the solver.
func (s *Solver) Close() error { return errors.Join(s.in.Close(), s.process.Wait()) }

// ask sends commands of which the last has an answer, and returns that.
func (s *Solver) ask(ctx context.Context, commands string) (string, error) {
	_, err := io.WriteString(s.in, commands+"\n")
	var reply strings.Builder
	for depth := 0; err == nil && (depth > 0 || reply.Len() == 0); {
		var line string
		line, err = s.out.ReadString('\n')
		depth += strings.Count(line, "(") - strings.Count(line, ")")
		reply.WriteString(strings.TrimSpace(line))
	}
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil:
		return "", fmt.Errorf("%s stopped: %w", s.name, err)
	case strings.HasSuffix(reply.String(), `canceled")`): // how some of z3's tactics time out
		return string(unknown), nil
	case strings.HasPrefix(reply.String(), "(error"):
		return "", fmt.Errorf("%s: %s", s.name, &reply)
	}
	return reply.String(), nil
}

func (s *Solver) solve(ctx context.Context, script string) (answer, error) {
	script = "(pop 1)\n(push 1)\n" + script
	for _, attempt := range s.attempts {
		reply, err := s.ask(ctx, script+attempt)
		if script = ""; err != nil || answer(reply) == sat || answer(reply) == unsat {
			return answer(reply), err
		}
	}
	return unknown, nil
}

// check says whether a script's assertions can hold. Many paths end in the same question.
func (s *Solver) check(ctx context.Context, script string) (a answer, err error) {
	if a = s.answers[script]; a == "" {
		a, err = s.solve(ctx, script)
		s.answers[script] = a
	}
	return a, err
}

var lastNumber = regexp.MustCompile(`(\(- )?(\d+)\)*$`)

// model returns the values of some terms with which a script's assertions hold, or nil.
func (s *Solver) model(ctx context.Context, script string, terms []string) ([]int64, error) {
	if a, err := s.solve(ctx, script); a != sat {
		return nil, err
	}
	values := make([]int64, len(terms))
	for i, term := range terms {
		reply, err := s.ask(ctx, "(get-value ("+term+"))")
		number := lastNumber.FindStringSubmatch(reply)
		if err != nil || number == nil {
			return nil, err
		}
		if values[i], _ = strconv.ParseInt(number[2], 10, 64); number[1] != "" { // one that overflows is too large to run anyway
			values[i] = -values[i]
		}
	}
	return values, nil
}
