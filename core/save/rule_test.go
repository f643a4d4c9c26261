package save_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

var worlds = flag.Int("worlds", 40, "how many seeds TestNothingEarnedIsTakenBack plays")

// quick is a rule set whose games are often won and soon over.
var quick = save.Slot{Origin: save.Own, Rules: core.Rules{Size: core.Size{Rows: 3, Cols: 3}, FourPercent: 10, Goal: 5}}

type gameKey struct {
	slot save.Slot
	id   save.Stamp
}

// earned is the test's own account of a game, kept without the package's help.
type earned struct {
	started            int64
	helped, autoplayed bool
	unaided, own       save.Result
	onTime             bool
	movesTo32          int
}

func most(a, b save.Result) save.Result {
	return save.Result{Score: max(a.Score, b.Score), Top: max(a.Top, b.Top), Moves: max(a.Moves, b.Moves), Won: a.Won || b.Won, Ended: a.Ended || b.Ended}
}

func fewest(a, b int) int {
	if a == 0 || b != 0 && b < a {
		return b
	}
	return a
}

type account map[gameKey]earned

func (a account) add(key gameKey, e earned) {
	old, known := a[key]
	if known {
		e = earned{
			min(e.started, old.started), e.helped || old.helped, e.autoplayed || old.autoplayed,
			most(e.unaided, old.unaided), most(e.own, old.own), e.onTime || old.onTime, fewest(e.movesTo32, old.movesTo32),
		}
	}
	a[key] = e
}

func (a account) figures(slot save.Slot, pick func(earned) (result save.Result, closed bool)) save.Figures {
	var games []gameKey
	var newest save.Stamp
	for key := range a {
		if key.slot == slot {
			games, newest = append(games, key), max(newest, key.id)
		}
	}
	slices.SortFunc(games, func(x, y gameKey) int {
		return cmp.Or(cmp.Compare(a[x].started, a[y].started), cmp.Compare(x.id, y.id))
	})
	f := save.Figures{TopTiles: map[core.Tile]int{}}
	for _, key := range games {
		r, closed := pick(a[key])
		f.BestScore, f.BestTile = max(f.BestScore, r.Score), max(f.BestTile, r.Top)
		if r.Moves > 0 && (r.Won || r.Ended || closed || key.id != newest) {
			f.Games, f.Scores = f.Games+1, append(f.Scores, r.Score)
			f.TopTiles[r.Top]++
			if r.Won {
				f.Wins++
			}
		}
	}
	return f
}

type tab struct {
	library *save.Library
	game    *save.Record
}

type device struct {
	storage   *savetest.Storage
	disk      *savetest.Storage // what a crash leaves of storage
	journal   savetest.Journal
	tabs      [2]tab
	account   account
	deletions []save.Deletion
}

type file struct {
	data    []byte
	account account
}

// A world is three devices of one player, with two tabs each.
type world struct {
	*testing.T
	random  *rand.Rand
	now     time.Time
	devices [3]*device
	files   []file
}

func (w *world) start(d *device, i int) {
	l := openAt(d.storage, &w.now)
	game := l.Latest(save.All)
	l.Recover(d.journal, maps.Clone(d.journal))
	if game == nil {
		game = w.deal()
	}
	d.tabs[i] = tab{l, l.Follow(game)}
	flush(w, l)
}

func (w *world) deal() *save.Record {
	return save.NewRecord(core.New(quick.Rules, w.random.Uint64()), save.Own, w.now)
}

// move plays and saves up to n moves, and enters them in the account.
func (w *world) move(d *device, t *tab, n int) {
	r := t.game
	for range n {
		if r.Game.Move(core.Direction(w.random.IntN(4))) != nil {
			continue
		}
		now := r.Game.Now()
		e := earned{started: r.Started.UnixMilli(), helped: r.Marks != save.Marks{}, autoplayed: r.Marks.Autoplay}
		reached := save.Result{Score: now.Score, Top: now.Board.Top(), Moves: r.Game.Cursor(), Won: r.Game.Won(), Ended: r.Game.Over()}
		if r.Origin == save.Daily && r.Unaided.Ended {
			reached = save.Result{Ended: reached.Ended}
		}
		if !e.helped {
			e.unaided = reached
			if reached.Top >= save.FirstSplit && r.Unaided.Top < save.FirstSplit {
				e.movesTo32 = reached.Moves
			}
		}
		if !e.autoplayed {
			e.own = reached
		}
		e.onTime = r.Origin == save.Daily && reached.Ended && w.now.Before(time.Unix(int64(r.Day()+1)*86400, 0).Add(save.Grace))
		t.library.Save(r)
		d.account.add(gameKey{r.Slot, r.ID}, e)
	}
}

func (w *world) help(d *device, t *tab, kind save.Help) {
	r := t.game
	if r.Origin == save.Daily {
		return
	}
	r.Help(kind)
	if kind == save.Undo {
		r.Game.Seek(r.Game.Cursor() - 1 - w.random.IntN(4))
	}
	t.library.Save(r)
	if r.Game.Len() > 0 {
		d.account.add(gameKey{r.Slot, r.ID}, earned{started: r.Started.UnixMilli(), helped: true, autoplayed: kind == save.Autoplay})
	}
}

// act does one thing that a player might, and names it.
func (w *world) act(d *device) string {
	i := w.random.IntN(4) / 3
	t, stale := &d.tabs[i], w.random.IntN(8) == 0
	l := t.library
	defer func() { flush(w, t.library) }()
	if stale { // the tab has missed its events
		w.move(d, t, 3)
		return "stale move"
	}
	l.Refresh()
	t.game = l.Follow(t.game)
	rows := l.History()
	switch choice := w.random.IntN(24); {
	case choice < 5:
		w.move(d, t, 12)
		return "moves"
	case choice < 7:
		w.move(d, t, 1000)
		return "finish"
	case choice < 10:
		w.help(d, t, save.Help(choice-7))
		return "help"
	case choice < 12:
		t.game = w.deal()
		l.Save(t.game)
		return "deal"
	case choice < 14:
		t.game = l.Today()
		l.Save(t.game)
		return "daily"
	case choice < 16 && len(rows) > 0:
		t.game = load(w, l, rows[w.random.IntN(len(rows))].Ref)
		l.Save(t.game)
		return "resume"
	case choice < 18 && len(rows) > 0:
		w.delete(d, l, rows[w.random.IntN(len(rows))].Ref)
		return "delete"
	case choice == 18 && len(d.deletions) > 0:
		before := records(l)
		l.Undelete(d.deletions[w.random.IntN(len(d.deletions))])
		same(w, "records after an undeletion", records(l), before)
		return "undelete"
	case choice == 19:
		w.files = append(w.files, file{backup(w, l), maps.Clone(d.account)})
		return "backup"
	case choice < 22 && len(w.files) > 0:
		f := w.files[w.random.IntN(len(w.files))]
		restore(w, l, f.data)
		for key, e := range f.account {
			d.account.add(key, e)
		}
		return "restore"
	case choice == 22:
		w.start(d, i)
		return "reload"
	}
	before := records(l) + history(l)
	d.storage, d.deletions = clone(d.disk), nil
	w.start(d, 0)
	w.start(d, 1)
	same(w, "after a crash", records(d.tabs[0].library)+history(d.tabs[0].library), before)
	return "crash"
}

func (w *world) delete(d *device, l *save.Library, ref save.Ref) {
	figures, rows := records(l), history(l)
	deletion := l.Delete(ref)
	same(w, "records after a deletion", records(l), figures)
	l.Undelete(deletion)
	same(w, "History after a deletion was undone", history(l), rows)
	d.deletions = append(d.deletions, l.Delete(ref))
}

// audit compares what a new tab shows with the account.
func (w *world) audit(d *device, after string) {
	l := openAt(clone(d.storage), &w.now)
	for _, slot := range []save.Slot{quick, save.DailySlot()} {
		stats, movesTo32 := l.Stats(slot), 0
		for key, e := range d.account {
			if key.slot == slot {
				movesTo32 = fewest(movesTo32, e.movesTo32)
			}
		}
		unaided := d.account.figures(slot, func(e earned) (save.Result, bool) { return e.unaided, e.helped })
		own := d.account.figures(slot, func(e earned) (save.Result, bool) { return e.own, e.autoplayed })
		same(w, slot.String()+" after "+after,
			fmt.Sprintln(stats.Unaided, stats.Own, l.Best(slot), stats.Splits.At(save.FirstSplit).Moves),
			fmt.Sprintln(unaided, own, own.BestScore, movesTo32))
	}
	if w.now.Hour() >= 3 { // before that, yesterday's game may hold the streak open
		done := func(day save.Day) bool { return d.account[gameKey{save.DailySlot(), save.Stamp(day)}].onTime }
		day, streak := save.DayOf(w.now), 0
		if !done(day) {
			day--
		}
		for ; done(day); day-- {
			streak++
		}
		same(w, "streak after "+after, strconv.Itoa(l.Streak()), strconv.Itoa(streak))
	}
	rows := l.History()
	for i, e := range rows {
		if e.Started.UnixMilli() != d.account[gameKey{e.Slot, e.ID}].started || i > 0 && e.Started.After(rows[i-1].Started) {
			w.Fatalf("History is out of order after %s:\n%s", after, history(l))
		}
	}
	if l.Trouble() != nil {
		w.Fatalf("%v after %s", l.Trouble(), after)
	}
}

// converge restores the same backups into each device, in different orders and some twice.
func (w *world) converge() {
	for _, d := range w.devices {
		w.files = append(w.files, file{backup(w, d.tabs[0].library), maps.Clone(d.account)})
	}
	var want string
	for i, d := range w.devices {
		l := openAt(d.storage, &w.now)
		for _, at := range append(w.random.Perm(len(w.files)), w.random.Perm(len(w.files))[:2]...) {
			restore(w, l, w.files[at].data)
			for key, e := range w.files[at].account {
				d.account.add(key, e)
			}
		}
		w.audit(d, "restoring all")
		if i == 0 {
			want = records(l) + history(l)
		}
		same(w, "a device with every backup", records(l)+history(l), want)
		before := maps.Clone(d.storage.Items)
		restore(w, l, w.files[w.random.IntN(len(w.files))].data)
		if !maps.Equal(d.storage.Items, before) {
			w.Fatal("restoring a backup again changed the storage")
		}
	}
}

func TestNothingEarnedIsTakenBack(t *testing.T) {
	for seed := range uint64(*worlds) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			w := &world{T: t, random: rand.New(rand.NewPCG(seed, 1)), now: noon}
			for i := range w.devices {
				w.devices[i] = &device{storage: savetest.New(), disk: savetest.New(), journal: savetest.Journal{}, account: account{}}
				w.now = w.now.Add(time.Second)
				w.start(w.devices[i], 0)
				w.now = w.now.Add(time.Second)
				w.start(w.devices[i], 1)
			}
			for range 200 {
				w.now = w.now.Add(5 * time.Second)
				if w.random.IntN(15) == 0 {
					w.now = w.now.Add(time.Duration(w.random.IntN(20)) * time.Hour)
					for _, d := range w.devices {
						d.disk = clone(d.storage)
					}
				}
				d := w.devices[w.random.IntN(len(w.devices))]
				w.audit(d, w.act(d))
			}
			w.converge()
		})
	}
}
