from wordle.cli.main import main

main()
