package wasm

import "slices"

// A region is one block, or a loop of them.
type region struct {
	head    *block    // where a loop starts again
	blocks  []*block  // all in it
	entries []*block  // those of a loop that are reached from outside it
	inner   []*region // of a loop, in an order in which every other jump goes forward
}

// dispatches reports whether a loop may be entered elsewhere than at its head. It then begins with a table of its own.
func (r *region) dispatches() bool { return len(r.entries) > 1 }

// nesting is what is noted of a block on the way to its region.
type nesting struct {
	visit, lowest int // as in Tarjan's search for strongly connected parts
	open          bool
	regions       []*region // that hold it, from the outermost
}

// nest divides the blocks that can be reached from some entries into regions. Jumps to blocks that are
// not in within, which is nil for a whole function, and jumps to its head are left out of account.
func nest(entries []*block, within *region, depth int) []*region {
	var regions []*region
	var stack []*block
	visits := 0
	follows := func(b *block) bool {
		return within == nil || b != within.head && len(b.regions) >= depth && b.regions[depth-1] == within
	}
	var search func(b *block)
	search = func(b *block) {
		visits++
		b.visit, b.lowest, b.open = visits, visits, true
		first := len(stack)
		stack = append(stack, b)
		for _, next := range b.to { // What is searched last is written first, and that is what b runs on into.
			if !follows(next) {
				continue
			}
			if next.visit == 0 {
				search(next)
			}
			if next.open {
				b.lowest = min(b.lowest, next.lowest)
			}
		}
		if b.lowest == b.visit {
			r := &region{head: b, blocks: slices.Clone(stack[first:])}
			for _, member := range r.blocks {
				member.open, member.regions = false, append(member.regions, r)
			}
			regions, stack = append(regions, r), stack[:first]
		}
	}
	for _, entry := range entries {
		if entry.visit == 0 {
			search(entry)
		}
	}
	slices.Reverse(regions)
	for _, r := range regions {
		if len(r.blocks) > 1 || slices.Contains(r.head.to, r.head) && follows(r.head) {
			r.makeLoop(depth)
		}
	}
	return regions
}

func (r *region) makeLoop(depth int) {
	outside := func(b *block) bool { return len(b.regions) > 0 && (len(b.regions) <= depth || b.regions[depth] != r) }
	for _, b := range r.blocks {
		if b.visit = 0; b == r.head || b.resumable || slices.ContainsFunc(b.from, outside) {
			r.entries = append(r.entries, b)
		}
	}
	r.inner = nest([]*block{r.head}, r, depth+1)
}
