from roledrift.cli import main

main()
