from layon.cli import main

main()
