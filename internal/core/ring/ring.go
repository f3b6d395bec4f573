// Package ring holds the newest items of an endless sequence in fixed memory.
package ring

// A Ring numbers its items from 0, and keeps those from First up to Count.
type Ring[T any] struct {
	slots []T
	count int64
}

// New returns a ring with 2^bits slots.
func New[T any](bits int) Ring[T] { return Ring[T]{slots: make([]T, 1<<bits)} }

// Push adds an item and returns its slot, which still holds an old item.
func (r *Ring[T]) Push() *T {
	r.count++
	return r.At(r.count - 1)
}

// At returns the slot of the item numbered i.
func (r *Ring[T]) At(i int64) *T { return &r.slots[i&int64(len(r.slots)-1)] }

// First returns the number of the oldest item that is still held.
func (r *Ring[T]) First() int64 { return max(r.count-int64(len(r.slots)), 0) }

// Count returns how many items have been pushed.
func (r *Ring[T]) Count() int64 { return r.count }

// Slots returns the memory itself, so that it can be prepared for reuse.
func (r *Ring[T]) Slots() []T { return r.slots }

// Clear forgets every item and keeps the memory.
func (r *Ring[T]) Clear() { r.count = 0 }
