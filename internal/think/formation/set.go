package formation

import (
	"iter"
	"math/bits"
)

// set holds some of a layer's boards, as one bit for each number.
type set []uint64

func newSet(size int) set { return make(set, (size+63)/64) }

func (s set) add(number uint32) { s[number/64] |= 1 << (number % 64) }

// take moves into s the members of another set, which all fit.
func (s set) take(other set) {
	for i := range s {
		s[i] |= other[i]
	}
	clear(other[:len(s)])
}

func (s set) count() int {
	count := 0
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// between yields the members from first up to end, in order.
func (s set) between(first, end uint32) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for base := first &^ 63; base < end; base += 64 {
			for word := s[base/64]; word != 0; word &= word - 1 {
				number := base + uint32(bits.TrailingZeros64(word))
				if number >= first && number < end && !yield(number) {
					return
				}
			}
		}
	}
}

// ranked is a set that knows each member's place among the members.
type ranked []rankedWord

type rankedWord struct {
	bits uint64
	// before counts the members in earlier words.
	before uint32
}

// rank returns the ranked form of s in the memory of spare, and the number of members.
func (s set) rank(spare ranked) (ranked, int) {
	r := spare[:0]
	count := 0
	for _, word := range s {
		r = append(r, rankedWord{word, uint32(count)})
		count += bits.OnesCount64(word)
	}
	return r, count
}

func (r ranked) has(number uint32) bool { return r[number/64].bits>>(number%64)&1 != 0 }

// place counts the members below a number.
func (r ranked) place(number uint32) uint32 {
	word := &r[number/64]
	return word.before + uint32(bits.OnesCount64(word.bits&(1<<(number%64)-1)))
}
