"""The solver. It does no I/O, and its advice depends only on clues and word lists.

Start with search.py, which has the core algorithm. solver.py is what the rest of the program calls.

    patterns    Scoring many guesses against many answers at once, with numpy.
    grid        The table of patterns that one search works on, and the counting of work.
    shortlist   Picking the few guesses that are worth searching.
    search      Branch and bound, for the guess that finishes one board soonest.
    safety      A second search, for a guess that cannot lose.
    openers     Choosing the first guess.
    one_board   Running those searches for one turn, within a limit on work.
    boards      Choosing a guess for several boards, or against the adversary.
    simulate    Playing whole games.
    review      Grading the guesses of a finished game.
    tuning      Every constant that trades strength against time, with its reason.
"""
