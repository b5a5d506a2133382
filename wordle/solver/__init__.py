"""The solver. It does no I/O, and its advice depends only on clues and word lists.

Start with search.py, which has the core algorithm. solver.py is what the rest of the program calls.

    patterns    Scoring many guesses against many answers at once, with numpy.
    grid        The table of patterns that one search works on, and the counting of work.
    shortlist   Picking the few guesses that are worth searching.
    search      Branch and bound, for the guess that finishes one board soonest.
    safety      A second search, for a safe guess.
    openers     Choosing the first guess.
    one_board   Running those searches for one turn, within a limit on work.
    boards      Choosing a guess for several boards, or against the adversary.
    simulate    Playing whole games.
    review      Grading the guesses of a finished game.
    tuning      The constants that trade strength against time, with their reasons.

These terms are used throughout:

    pattern     The colours that one guess gets, as a number.
    candidate   A word that still fits the clues.
    weight      A candidate's relative chance of being the answer, as a whole number.
    likely      The candidates that together have nearly all of the weight. Only they are searched.
    top words   The candidates that share the highest weight, such as all the bundled answers.
    group       The candidates that would give one guess the same pattern.
    state       The candidates of one board, with the tries that are left.
    lost        A word is lost if it is found only after the last try.
    safe        A guess is safe if, after it, none of the top words has to be lost.
    proof       A search that shows whether a guess is safe.
    width       The number of guesses that a search tries in each state.
    work        The unit in which a search's time is counted, roughly a microsecond.
"""
