package save

// A Kind is a sort of game that a player may want to clear.
type Kind uint8

// The kinds. A game is of the first that fits it.
const (
	ReceivedGames Kind = iota
	PracticeGames
	AutoplayedGames
	DailyGames
	FinishedGames
	UnfinishedGames
	kinds
)

func (e *Entry) kind() Kind {
	switch {
	case e.Origin == Received:
		return ReceivedGames
	case e.Origin == Practice:
		return PracticeGames
	case e.Marks.Autoplay:
		return AutoplayedGames
	case e.Origin == Daily:
		return DailyGames
	case e.Over:
		return FinishedGames
	}
	return UnfinishedGames
}

// A Use is the room that one kind of game takes.
type Use struct {
	Games []Ref // for Clear, the last begun first
	Bytes int   // with their reviews
}

// Usage tells what takes the room, at two bytes a character.
type Usage struct {
	Kinds [kinds]Use
	Rest  int // bytes that cannot be cleared: results, settings, progress and the games left out
}

// Usage sorts the stored games by kind. It leaves out the game in play and
// those that are not Deletable.
func (l *Library) Usage(inPlay Ref) (usage Usage) {
	const bytesPerCharacter = 2
	sizeOf := func(keys []string) (bytes int) {
		for _, key := range keys {
			bytes += bytesPerCharacter * size(key, l.shelf.get(key))
		}
		return bytes
	}
	history := l.History()
	for _, g := range l.games.order {
		for _, s := range l.games.read(g).states {
			usage.Rest += bytesPerCharacter * s.size
		}
	}
	topics := map[string]int{}
	for topic, keys := range l.notes.keys {
		topics[topic] = sizeOf(keys)
		usage.Rest += topics[topic]
	}
	for _, e := range history {
		if e.game() == inPlay.game() || !l.Deletable(e) {
			continue
		}
		review := reviewTopic(e.game())
		bytes := topics[review]
		delete(topics, review)
		for _, s := range l.games.line(e.Ref).states {
			bytes += bytesPerCharacter * s.size
		}
		use := &usage.Kinds[e.kind()]
		use.Games, use.Bytes, usage.Rest = append(use.Games, e.Ref), use.Bytes+bytes, usage.Rest-bytes
	}
	return usage
}
