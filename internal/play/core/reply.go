package core

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/keep/format"
)

// Reply says what came of an action. The zero Reply has nothing to show.
type Reply struct {
	Notice Notice
	// Question, if set, must be answered before the action goes ahead.
	Question *Question
	// Turn is the move that was made, if one was.
	Turn *Turn
	// Moment is set if the move deserves one.
	Moment Moment
	// Rewound says that an undo or a redo changed the position.
	Rewound bool
	// Switched says that another game is now in hand.
	Switched bool
	// Quit says that the sitting is over.
	Quit bool
}

// Notice is something to tell the player. Package present has the words.
type Notice struct {
	Kind NoticeKind
	// Reading, if set, is how a game was read, which may have left some lines out.
	Reading *format.Reading
	// Name is that of the file or save concerned.
	Name      string
	Direction board.Direction
	// Move is the number of the move concerned.
	Move int
	Err  error
}

// NoticeKind says what a Notice is about.
type NoticeKind uint8

// The kinds of notice.
const (
	NoNotice NoticeKind = iota
	Welcome
	WelcomeBack
	NotResumed
	NewGame
	NewGameOldKept
	DailyGame
	ChallengeGame
	SpeedrunReady
	Retrying
	NothingToRetry
	TookOver
	RetryingMove
	Blocked
	GameTooLong
	NothingToUndo
	NothingToRedo
	HelpIsOff
	Saved
	SaveFailed
	NotReplaced
	Loaded
	LoadFailed
	Deleted
	NowAssisted
	CannotPlace
	EmptyBoard
	Pasted
	Failed
)

func tell(kind NoticeKind) Reply { return Reply{Notice: Notice{Kind: kind}} }

func failure(kind NoticeKind, err error) Reply { return Reply{Notice: Notice{Kind: kind, Err: err}} }

// Question asks before something is lost.
type Question struct {
	Kind QuestionKind
	// Name is that of the file or save concerned.
	Name string
	yes  func() Reply
	no   Reply
}

// QuestionKind says what a Question asks.
type QuestionKind uint8

// The kinds of question.
const (
	LeaveUnstored QuestionKind = iota
	Replace
	DeleteSave
	DeleteGame
)

// Answer goes ahead with the action, or drops it.
func (q *Question) Answer(yes bool) Reply {
	if yes {
		return q.yes()
	}
	return q.no
}
