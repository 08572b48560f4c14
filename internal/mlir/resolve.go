package mlir

import (
	"slices"
	"strconv"
	"strings"
)

// A resolver is the second pass. It visits names in the order of the text, as
// MLIR does: a name is visible from its definition to the end of its region,
// and a use of a name not yet visible waits for a later definition.
type resolver struct {
	file     *File
	visible  map[string]int32 // indices into bindings
	bindings []binding        // a stack
	// indexed is how many bindings are in visible. The few above are searched,
	// so that the names in a small body never enter the map.
	indexed int32
	lists   slab[*Value]
	waiting map[string][]waitingUse
	scope
}

// A scope is the state of the region being resolved.
type scope struct {
	text   span
	floor  int32 // bindings below this belong outside an isolated op
	wall   int32 // where that op starts in the text
	hiding int32 // bindings below this may be hidden: an unknown op may be isolated
	labels map[string]*Block
}

// A binding gives a name to one value, or to a group of results.
type binding struct {
	name   string
	values []*Value
	hidden int32 // the binding that had this name before, or -1
}

type waitingUse struct {
	op    *Op
	use   use
	index int // of the operand, or -1 if this may be no use at all
	wall  int32
}

func resolve(f *File) {
	r := resolver{file: f, visible: map[string]int32{}, waiting: map[string][]waitingUse{}}
	r.text = f.Body.text
	r.block(f.Body)
	first := use{span: span{start: MaxSize}}
	for _, uses := range r.waiting {
		for _, w := range uses {
			if w.index >= 0 && w.use.start < first.start {
				first = w.use
			}
		}
	}
	if first.end != 0 {
		reject(int(first.start), "%s is not defined", f.Text[first.start:first.end])
	}
}

// baseName returns "%x" for "%x#1".
func baseName(name string) string {
	if i := strings.IndexByte(name, '#'); i >= 0 {
		return name[:i]
	}
	return name
}

func (r *resolver) nameOf(u use) string {
	return r.file.Text[u.start:suffixEnd(r.file.Text, int(u.start)+1)]
}

// find returns the index of a name's latest binding, or -1.
func (r *resolver) find(name string) int32 {
	for i := int32(len(r.bindings)) - 1; i >= r.indexed; i-- {
		if r.bindings[i].name == name {
			return i
		}
	}
	if i, ok := r.visible[name]; ok {
		return i
	}
	return -1
}

func (r *resolver) index() {
	for ; int(r.indexed) < len(r.bindings); r.indexed++ {
		r.visible[r.bindings[r.indexed].name] = r.indexed
	}
}

func (r *resolver) lookup(name string) []*Value {
	if i := r.find(name); i >= r.floor {
		return r.bindings[i].values
	}
	return nil
}

// pick returns the value of a group that u means, and checks its type.
func (r *resolver) pick(group []*Value, u use) *Value {
	text, v := r.file.Text[u.start:u.end], group[0]
	if at := strings.LastIndexByte(text, '#'); at >= 0 {
		i, err := strconv.Atoi(text[at+1:])
		if err != nil || i >= len(group) {
			reject(int(u.start), "%s does not exist: %s names %s", text, baseName(v.Name), plural(len(group), "value"))
		}
		v = group[i]
	}
	if v.Type == nil {
		v.Type = u.typ
	} else if u.typ != nil && !maybeSame(v.Type, u.typ) {
		reject(int(u.start), "%s is used as %s, but its type is %s", text, u.typ, v.Type)
	}
	return v
}

func (r *resolver) bind(name string, values []*Value) {
	hidden := r.find(name)
	if hidden >= r.hiding {
		line, _ := r.file.Position(int(r.bindings[hidden].values[0].offset))
		reject(int(values[0].offset), "%s is already defined on line %d", name, line)
	}
	if len(r.bindings)-int(r.indexed) >= 12 {
		r.index()
	}
	r.bindings = append(r.bindings, binding{name, values, hidden})
}

// define binds the names of values in a block, and settles the uses that waited for them.
func (r *resolver) define(values []*Value, block *Block) {
	for len(values) > 0 {
		n := 1
		for n < len(values) && values[n].offset == values[0].offset {
			n++
		}
		if name := baseName(values[0].Name); name != "" {
			r.bind(name, values[:n])
			if len(r.waiting) > 0 {
				r.settle(name, values[:n], block)
			}
		}
		values = values[n:]
	}
}

func (r *resolver) settle(name string, group []*Value, block *Block) {
	uses := r.waiting[name]
	n := len(uses)
	for n > 0 && r.text.start <= uses[n-1].use.start && uses[n-1].use.start < r.text.end {
		n--
	}
	rest := uses[:n]
	for _, w := range uses[n:] {
		switch early := tooEarly(w.use, block); {
		case w.wall != r.wall:
			if w.index >= 0 {
				reject(int(w.use.start), "%s is not defined", name)
			}
		case w.index >= 0 && early:
			reject(int(w.use.start), "%s is used before it is defined", name)
		case w.index >= 0:
			w.op.Operands[w.index] = r.pick(group, w.use)
		case !early:
			v := r.pick(group, w.use)
			w.op.uses, w.op.Operands = append(w.op.uses, w.use), append(w.op.Operands, v)
			follow(w.op, name, v)
		}
	}
	if r.waiting[name] = rest; n == 0 {
		delete(r.waiting, name)
	}
}

// tooEarly reports whether a use cannot be of a value that block defines later.
// That needs a region known to run in order, and a use in its entry block.
func tooEarly(u use, block *Block) bool {
	owner := block.owner()
	return owner != nil && owner.def != nil && owner.Name != "builtin.module" && u.start < block.Parent.Blocks[0].text.end
}

// follow ties the arguments that op's header gave a name to the outer value of that name.
func follow(op *Op, name string, outer *Value) {
	for _, region := range op.Regions {
		for _, arg := range region.Blocks[0].Args {
			if arg.Name == name && arg.offset < region.text.start {
				arg.follows = outer
			}
		}
	}
}

func (r *resolver) block(block *Block) {
	for _, op := range block.Ops {
		if !op.implied() {
			r.op(op)
			r.define(op.Results, block)
		}
	}
}

func (r *resolver) op(op *Op) {
	var header []*Value
	if op.Opaque {
		header = r.headerArguments(op)
	}
	op.Operands = r.lists.make(len(op.uses))
	for i, u := range op.uses {
		name := r.nameOf(u)
		if group := r.lookup(name); group != nil {
			op.Operands[i] = r.pick(group, u)
		} else {
			r.waiting[name] = append(r.waiting[name], waitingUse{op, u, i, r.wall})
		}
	}
	for _, label := range op.labels {
		name := r.file.Text[label.start:label.end]
		if block := r.labels[name]; block != nil {
			op.Successors = append(op.Successors, block)
		} else if !op.Opaque {
			reject(int(label.start), "%s is not defined", name)
		}
	}
	for _, region := range op.Regions {
		r.region(region, header)
	}
}

// headerArguments sorts an opaque op's mentions into uses, which stay in
// op.uses, and the arguments of its regions. One that may be either is both:
// the op keeps the outer value alive, and its regions learn nothing about it.
func (r *resolver) headerArguments(op *Op) (args []*Value) {
	byName := map[string]*Value{}
	op.uses = slices.DeleteFunc(op.uses, func(u use) bool {
		name := r.nameOf(u)
		if arg := byName[name]; arg != nil && r.lookup(name) == nil {
			return true
		}
		arg := &Value{Name: name, offset: u.start}
		switch outer := r.lookup(name); {
		case u.role == roleArgument && len(op.Regions) > 0:
		case outer == nil && (u.role == roleArgument || u.role == roleParameter):
			r.waiting[name] = append(r.waiting[name], waitingUse{op, u, -1, r.wall})
		case len(op.Regions) == 0, int(u.end-u.start) > len(name), outer != nil && u.role == roleUse:
			return false
		case outer != nil:
			arg.follows = outer[0]
		case u.role != roleAssigned:
			r.waiting[name] = append(r.waiting[name], waitingUse{op, u, -1, r.wall})
		}
		if old := byName[name]; old == nil {
			byName[name], args = arg, append(args, arg)
		} else if u.role == roleArgument {
			old.follows = nil
		}
		return arg.follows == nil
	})
	return args
}

func (r *resolver) region(region *Region, header []*Value) {
	r.index()
	outer, height := r.scope, int32(len(r.bindings))
	r.text, r.labels = region.text, nil
	if op := region.Parent; op.def != nil && op.def.isolated {
		r.floor, r.hiding, r.wall = height, height, region.text.start
	} else if op.Opaque {
		r.hiding = height
	}
	var extra []*Value
	for _, arg := range header {
		own := *arg
		extra = append(extra, &own)
		r.bind(own.Name, []*Value{&own})
		r.hiding++ // it may be meant for another of the regions
	}
	for i := 1; i < len(region.Blocks); i++ { // nothing may branch to an entry block
		r.label(region.Blocks[i])
	}
	for _, block := range region.Blocks {
		r.define(block.Args, block)
		block.addArgs(extra)
		extra = nil
		r.block(block)
	}
	for _, b := range slices.Backward(r.bindings[height:r.indexed]) {
		if b.hidden < 0 {
			delete(r.visible, b.name)
		} else {
			r.visible[b.name] = b.hidden
		}
	}
	r.scope, r.bindings, r.indexed = outer, r.bindings[:height], height
}

func (r *resolver) label(block *Block) {
	if r.labels == nil {
		r.labels = map[string]*Block{}
	}
	if r.labels[block.label] != nil {
		reject(int(block.text.start)-1, "%s is already defined", block.label)
	}
	r.labels[block.label] = block
}
