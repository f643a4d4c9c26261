package learn

import "game2048/ui/phrase"

// lessonWords gives the title of a lesson of the course, and what to take away from it.
func lessonWords(name string) (title, moral phrase.Phrase) {
	switch name {
	case "merging":
		return "Merging", "Equal tiles merge, and every move adds a new one."
	case "corner":
		return "The corner", "Keep your largest tile in one corner, and bring the others to it."
	case "home-row":
		return "Locking the row", "Lock the bottom row before you slide right."
	case "chain":
		return "The chain", "Line the tiles up by size, and merge from the small end."
	case "forced-up":
		return "When Up is forced", "Beware a row that is one tile short of full. After Up, come straight back."
	case "corner-back":
		return "Winning the corner back", "Lock the big tile’s row, slide the small one away, and drop in."
	case "crowded":
		return "A crowded board", "When room is short, pick the merge that leads to another."
	case "finishing":
		return "Finishing 2048", "2048 is the same chain, only longer."
	}
	return "", ""
}

// taskWords says what a task of the course asks for.
func taskWords(name string) phrase.Phrase {
	switch name {
	case "sideways":
		return "Swipe left, or press the left arrow key. Two 2s merge into a 4."
	case "upright":
		return "Tiles slide up and down too. Make 8."
	case "twice":
		return "One merge leads to the next. Make 16."
	case "once-a-move":
		return "A tile merges only once in a move. Make 16."
	case "line-up":
		return "Bring the 16s next to each other, so that no new tile can part them. Make 32."
	case "take-corner":
		return "The largest tile belongs in a corner. Slide 64 into the bottom left."
	case "merge-home":
		return "Merge toward the corner. Make 128 there."
	case "feed":
		return "Left and Down never move the corner tile. Make 256 there."
	case "two-keys":
		return "Once more, with Left and Down alone. Make 256 in the corner."
	case "fill-row":
		return "A full row with no equal neighbours cannot slide. Lock the bottom row."
	case "loose-pair":
		return "This row is full, but its 16s can still slide. Merge them, then lock it again."
	case "free-right":
		return "With the row locked, Right is safe. Bring the 16s together and make 256."
	case "lock-first":
		return "Lock the row first, and only then go right. Make 512 in the corner."
	case "straight":
		return "Tiles in order of size merge one after another. Make 128 in the corner."
	case "bend":
		return "The chain bends like a snake, so the second row merges to the right. Make 512."
	case "small-first":
		return "Begin at the small end and follow the snake. Make 1024."
	case "trap":
		return "One move here may leave you only Up. Avoid it, and keep the corner for 2 moves."
	case "deeper-trap":
		return "Look one move further. Keep the corner for 3 moves."
	case "only-up":
		return "Sometimes it happens anyway. Only Up is left, so play it."
	case "straight-back":
		return "The corner is still free. Take it back at once."
	case "uncover":
		return "A 2 has taken the corner. The row of 256 is locked, so slide the 2 away."
	case "drop-in":
		return "No new tile landed in the corner. Drop 256 into it."
	case "pin-first":
		return "This time the row of 256 is loose. Lock it, then clear the corner."
	case "drop-again":
		return "Now take the corner, before a new tile does."
	case "make-room":
		return "The board is full. Make room, and keep the corner for 2 moves."
	case "next-merge":
		return "Find the merge that sets up the next one. Keep the corner for 3 moves."
	case "breathe":
		return "See where each pair will land before you move. Keep the corner for 4 moves."
	case "last-link":
		return "Put the last link into the chain. Make 2048 in the corner."
	case "last-chain":
		return "Do not rush: finish the second row first. Make 2048 in the corner."
	case "on-your-own":
		return "On your own now. Make 2048 in the corner, in 7 moves."
	}
	return ""
}
