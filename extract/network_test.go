package extract

import "math/rand/v2"

// A network builds the e-graph of a made-up neural network, after rewrites
// that move transposes. Every value has a class in each layout.
type network struct {
	Problem
	start   []int
	random  *rand.Rand
	layouts int
	fills   []value // cheap, and shared by the whole network
	anchors bool    // whether some ops work in one layout only
}

type value struct {
	classes []int // by layout
	written int   // the layout in the input program
	bytes   float64
}

const tieBreak = 0x1p-12

// newNetwork returns a problem with at least that many nodes, and the input
// program as a start.
func newNetwork(seed uint64, nodes, layouts int, anchors bool) (*Problem, []int) {
	n := &network{random: rand.New(rand.NewPCG(seed, 0)), layouts: layouts, anchors: anchors}
	for range 4 {
		n.fills = append(n.fills, n.leaf(64))
	}
	x := n.leaf(1 << 20)
	for len(n.Nodes) < nodes {
		x = n.block(x)
		if n.random.IntN(20) == 0 {
			tap := n.op(x.bytes, x)
			n.Roots = append(n.Roots, tap.classes[tap.written])
		}
	}
	n.Roots = append(n.Roots, x.classes[x.written])
	start, _ := n.needed(n.start)
	return &n.Problem, start
}

// block adds a few branches from x, and joins them.
func (n *network) block(x value) value {
	sum := x
	for range 1 + n.random.IntN(3) {
		y := x
		for range 1 + n.random.IntN(8) {
			bytes := float64(int(1) << (18 + n.random.IntN(4)))
			switch n.random.IntN(8) {
			case 0:
				y = n.convolution(bytes, y)
			case 1:
				y = n.op(y.bytes, y, n.fills[n.random.IntN(len(n.fills))])
			case 2:
				y = n.op(y.bytes, y, n.leaf(bytes/16))
			case 3:
				y = n.op(bytes, y, x)
			case 4:
				y = n.reshaped(y)
			default:
				y = n.op(y.bytes, y)
			}
		}
		sum = n.op(x.bytes, sum, y)
	}
	return sum
}

func (n *network) node(class int, cost float64, children ...int) int {
	n.Nodes = append(n.Nodes, Node{class, cost + tieBreak*float64(1+n.random.IntN(8)), children})
	return len(n.Nodes) - 1
}

// value adds classes that are transposes of each other.
func (n *network) value(bytes float64) value {
	v := value{written: n.random.IntN(n.layouts), bytes: bytes}
	for range n.layouts {
		v.classes = append(v.classes, n.Classes)
		n.Classes, n.start = n.Classes+1, append(n.start, none)
	}
	for _, to := range v.classes {
		for layout, from := range v.classes {
			if to == from {
				continue
			}
			if transpose := n.node(to, 2*bytes, from); layout == v.written {
				n.start[to] = transpose
			}
		}
	}
	return v
}

func (n *network) leaf(bytes float64) value {
	v := n.value(bytes)
	n.start[v.classes[v.written]] = n.node(v.classes[v.written], 0)
	return v
}

// op adds an op that works in any layout, and in two spellings.
func (n *network) op(bytes float64, operands ...value) value {
	v := n.value(bytes)
	for layout, class := range v.classes {
		cost := bytes
		var children []int
		for _, x := range operands {
			cost, children = cost+x.bytes, append(children, x.classes[layout])
		}
		n.node(class, cost, children...)
		if op := n.node(class, cost, children...); layout == v.written {
			n.start[class] = op
		}
	}
	return v
}

func (n *network) convolution(bytes float64, x value) value {
	weights := n.leaf(bytes / 4)
	if !n.anchors {
		return n.op(bytes, x, weights)
	}
	v := n.value(bytes)
	class := v.classes[v.written]
	for _, w := range weights.classes {
		n.start[class] = n.node(class, bytes+x.bytes+weights.bytes, x.classes[v.written], w)
	}
	return v
}

// reshaped adds a view of x that is almost free in both directions, in one
// layout.
func (n *network) reshaped(x value) value {
	v := n.value(x.bytes)
	from, to := x.classes[v.written], v.classes[v.written]
	n.start[to] = n.node(to, 0, from)
	n.node(from, 0, to)
	if other := n.random.IntN(n.layouts); !n.anchors {
		n.node(v.classes[other], 0, x.classes[other])
	}
	return v
}
