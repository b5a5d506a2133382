"""The solver's tuning constants, with the reason for each.

Time is limited in one unit, *work*, which is roughly a microsecond on a laptop. Work is counted and
never timed, so the same clues give the same advice on every machine. After changing a value here,
run the benchmarks and derive the bundled openers again. The package's docstring defines the terms.
"""

from dataclasses import dataclass, replace

# What the search minimises

# A word that is found too late counts as this many extra guesses. That is enough for the chance
# of winning to outrank the mean.
LOSS_PENALTY = 100


# How hard to search


@dataclass(frozen=True, kw_only=True)
class OpenerRound:
    """One round of choosing the first guess.

    Attributes:
        count: How many of the best guesses so far are rated.
        work: No further guess is rated once the round has done this much work.
        width: The width of the search that rates them. In the first round it is always 1.
    """

    count: int
    work: int
    width: int = 1


@dataclass(frozen=True)
class Effort:
    """How much searching one turn gets.

    Attributes:
        widths: The width of each of the search's three passes. A pass that runs out of work still
            leaves the result of the narrower pass before it.
        work: The limit for finding the best guess.
        rescue_work: The limit, within one search, for finding guesses that avoid a loss.
        proof_work: The limit for proving that a safe guess exists. It is used only if a greedy
            search loses a top word.
        max_proof_words: With more words than this, a proof seldom ends, so none is attempted.
        opener_proof_work: The total work for proving that first guesses are safe.
        opener_rounds: The first round is greedy, and the last gives the reported figures.
    """

    widths: tuple[int, int, int]
    work: int
    rescue_work: int
    proof_work: int
    max_proof_words: int
    opener_proof_work: int
    opener_rounds: tuple[OpenerRound, ...]

    @property
    def middle_width(self) -> int:
        """The width of the second pass."""
        return self.widths[1]

    @property
    def widest_width(self) -> int:
        """The width of the last pass."""
        return self.widths[2]

    def scaled(self, factor: float) -> "Effort":
        """Return this effort with its limits for a turn multiplied by a factor."""
        return replace(
            self,
            work=int(self.work * factor),
            rescue_work=int(self.rescue_work * factor),
            proof_work=int(self.proof_work * factor),
        )


# This answers in about half a second. It takes the best safe opener of the greedy round, because
# comparing several with a wider search did not choose a better one on any list that was tried.
USUAL = Effort(
    widths=(1, 4, 24),
    work=230_000,
    rescue_work=50_000,
    proof_work=140_000,
    max_proof_words=400,
    opener_proof_work=420_000,
    opener_rounds=(
        OpenerRound(count=16, work=620_000),
        OpenerRound(count=1, width=8, work=230_000),
    ),
)
# This reaches the proven optimum on the lists of the original Wordle and the New York Times's.
THOROUGH = Effort(
    widths=(1, 24, 200),
    work=1_500_000,
    rescue_work=600_000,
    proof_work=7_000_000,
    max_proof_words=3500,
    opener_proof_work=21_000_000,
    opener_rounds=(
        OpenerRound(count=60, work=5_000_000),
        OpenerRound(count=24, width=6, work=5_000_000),
        OpenerRound(count=8, width=40, work=8_000_000),
    ),
)
# This is for the familiar first guess that is offered beside an obscure one.
LIGHT = replace(
    USUAL,
    opener_proof_work=150_000,
    opener_rounds=(OpenerRound(count=4, work=100_000), OpenerRound(count=1, width=2, work=60_000)),
)

# In hard mode with a known list of answers, a proof guarantees the win, so it may take much longer.
# This is enough to win all of the New York Times's 3,158 answers after TARSE or LEAST. With the
# bundled lists any word can be the answer, so a proof would only make a loss less likely.
LONG_PROOF_WORK = 15_000_000
MAX_LONG_PROOF_WORDS = 170
# A proof is charged at most this share of `Effort.work`, so that the main search keeps the rest.
MAX_PROOF_SHARE = 2 / 3

# The extras of a turn each get a share of `Effort.work`, on top of what the best guess gets.
RUNNERS_UP_SHARE = 1 / 4
FAMILIAR_GUESS_SHARE = 1 / 6
PLAYERS_GUESS_SHARE = 1 / 3
# Rating the player's guess also gets this share of `Effort.rescue_work`.
PLAYERS_RESCUE_SHARE = 1 / 4
# On the last try or after it, searching can only shorten a game that is already lost.
LAST_TRY_SHARE = 1 / 20
# Each state may use this share of the rescue work that is left, so that none can use it all. The
# state at the top of the search gets more, because it decides the guess that is suggested.
RESCUE_SHARE = 0.1
TOP_LEVEL_RESCUE_SHARE = 0.5
# Once a rescue has found one safe guess, more are worth less, so its limit shrinks by this factor.
RESCUE_DECAY = 0.25
# The familiar guess is only an alternative to the best one, so just a few are searched.
FAMILIAR_GUESSES_TRIED = 4
# With up to this many words the widest pass nearly always finishes, so the others are skipped.
MAX_WORDS_FOR_ONE_PASS = 80
# A turn with more words than this uses all of its work. A review shares out the work of
# REVIEW_FULL_TURNS turns among such turns, which only a game of very poor guesses has many of.
REVIEW_MANY_WORDS = 200
REVIEW_FULL_TURNS = 3


# How work is counted. The figures are fitted to timings.

# Looking up one guess's patterns in Python has a fixed cost, and a cost for each word.
LOOKUP_WORK = 3
LOOKUP_WORDS_PER_UNIT = 6
# Comparing many guesses with numpy has a fixed cost, a cost for each word, and a cost for each
# comparison of two words' patterns.
BULK_WORK = 50
BULK_WORK_PER_WORD = 4
BULK_COMPARISONS_PER_UNIT = 18_000
BULK_EXTRA_COMPARISONS = 20  # Copying and summing a row takes as long as this many comparisons.
# Judging guesses by their letters takes as long as comparing them on this many words.
LETTER_JUDGING_WORDS = 9
GRID_CELLS_PER_UNIT = 400  # One unit of work fills this many cells of a grid.


# Which words a search plans for

# Unlikely words are left out until the likely ones are ruled out, or few words are left.
LIKELY_PERCENT = 97
ALWAYS_PLANNED_WORDS = 60
# With more words than these, a sample is used. They cover the New York Times's lists.
MAX_PLANNED_WORDS = 3500
MAX_ADVERSARY_WORDS = 5000
# More guesses than this add time and memory, but no strength.
MAX_GUESSES = 50_000
# These keep the memory that a list of a million words needs to a few hundred megabytes.
MAX_GRID_BYTES = 80 << 20
MAX_SHARE_CACHE_BYTES = 128 << 20
MAX_CACHED_CONSTRAINTS = 5000


# The shortlist

# Shortlists are made at least this long, so that the passes of a search can share them.
MIN_SHORTLIST = 24
# The time to judge a guess grows faster than the number of words, so larger sets are sampled.
MAX_WORDS_JUDGED = 1024
# When guesses are first judged only by their letters, this many nearly always include the best.
# For a long shortlist, several are kept for each place on it.
LETTER_SURVIVORS = 400
LETTER_SURVIVORS_PER_RESULT = 5
# A guess's letters do not show that it could be the answer, so the first candidates always survive.
CANDIDATES_ALWAYS_JUDGED = 40
# A guess's merit is its groups times a value, minus the pairs of words that share a group. The
# value is half the number of words, but at least this.
MIN_GROUP_VALUE = 8
# With more words than this, sorting finds the groups faster than comparing every pair does. It
# must not be raised, because the comparisons are counted in one byte.
MAX_WORDS_COMPARED = 256
# Among more words than this, one of them hardly ever tells all of the others apart.
MAX_WORDS_FOR_UNBEATABLE_GUESS = 20


# The safety search

# The largest traps decide an opener's risk, so the rest are not measured.
MAX_TRAPS_MEASURED = 60
# The order in which guesses are tried need only be roughly right, so a small sample decides it.
SAFETY_SAMPLE_WORDS = 64
# Each remembered counterexample is searched for every later guess, so only the latest are kept.
REMEMBERED_COUNTEREXAMPLES = 8
# A guess's places in two orders are combined by multiplying them. This is added to each first, so
# that the top place in one does not outweigh the other.
PLACE_OFFSET = 5


# Choosing the first guess

# With up to this many answers, the first turn is searched like any other.
MAX_WORDS_WITHOUT_OPENERS = 200
# This only picks the guesses to search, so it can use a sample of the answers.
OPENER_SAMPLE_WORDS = 1200
# This many guesses are measured exactly, or more if many openers are wanted. Hard mode needs more
# again, because the guesses that leave letters free are not those whose letters tell the most.
OPENERS_MEASURED = 600
OPENERS_MEASURED_PER_RESULT = 10
HARD_MODE_OPENERS_FACTOR = 8
# Many proofs are short and some never end. Each gets half of the work that is left for proofs, but
# at least this share of the total.
MIN_OPENER_PROOF_SHARE = 1 / 120
# One finalist's careful rating may take this multiple of its round's work, since an unfinished
# rating is wasted. If it fails, each narrower attempt gets the work of the last divided by three.
CAREFUL_RATING_FACTOR = 2
RETRY_WORK_DIVISOR = 3
# A greedy search loses games that a wider one wins, so its losses count for less.
GREEDY_LOSS_PENALTY = 6
# These estimate an opener's cost, and are fitted to greedy searches of a few hundred openers.
OPENER_GROUP_SAVING = 0.012  # For each group.
OPENER_CANDIDATE_SAVING = 2  # If the guess is the answer.
HARD_MODE_GROUP_SAVING = 0.006
OPENER_GREEN_COST = 0.66  # For each tile that hard mode then forces on the next guess.
OPENER_YELLOW_COST = 0.31
OPENER_TRAP_COST = 0.5  # For each guess that the worst trap still needs.


# Several boards

# A large board is judged on a sample, and the best guesses are then judged on all of its words.
BOARD_SAMPLE_WORDS = 128
BOARD_FINALISTS = 60
MAX_ESTIMATE_CACHE_BYTES = 48 << 20
# These are fitted to simulated games. The first converts the boards' mean uncertainty to guesses,
# and the second says how much faster uncertainty grows in a crowded group.
UNCERTAINTY_COST = 1.75
CROWDING_FACTOR = 0.25


# The adversary

# The shortlist is made for a random answer, so it is sorted again by the adversary's reply.
ADVERSARY_SHORTLIST = 20
# This many of its guesses are followed up in this turn and in the next. After that only one is.
ADVERSARY_WIDTH_THIS_TURN = 8
ADVERSARY_WIDTH_NEXT_TURN = 2


# Reviews

# A guess with less skill than this is said to have a mistake.
MISTAKE_SKILL = 85
MISTAKE_RISK = 0.05  # So is one that adds this much to the chance of losing.
