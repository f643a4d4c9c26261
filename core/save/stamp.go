package save

import (
	"strconv"
	"strings"
	"time"
)

// A Stamp orders writes and tells tabs apart: Unix milliseconds, then tabBits
// that each tab draws at random.
type Stamp uint64

const (
	tabBits        = 20
	tabMask  Stamp = 1<<tabBits - 1
	maxStamp Stamp = 1<<63 - 1
)

func (s Stamp) String() string { return strconv.FormatUint(uint64(s), 36) }

// parseStamp reads exactly what String wrote.
func parseStamp(text string) (Stamp, bool) {
	n, err := strconv.ParseUint(text, 36, 63)
	return Stamp(n), err == nil && (text[0] != '0' || text == "0") && strings.ToLower(text) == text
}

// A clock hands out one tab's stamps.
type clock struct {
	now  func() time.Time
	tab  Stamp
	last Stamp // the highest seen
}

// see notes a stamp from elsewhere, unless it is so high that few could follow it.
func (c *clock) see(s Stamp) {
	if s < maxStamp/4*3 {
		c.last = max(c.last, s)
	}
}

// next returns a stamp above all that this tab has seen, whatever the time is.
func (c *clock) next() Stamp {
	c.last = max(stampAt(c.now())>>tabBits, c.last>>tabBits+1)<<tabBits | c.tab
	return c.last
}

func stampAt(t time.Time) Stamp { return Stamp(max(t.UnixMilli(), 0)) << tabBits }
