from lexiguess.cli import main

main()
