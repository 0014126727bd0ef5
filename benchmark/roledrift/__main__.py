from roledrift.cli import main

if __name__ == "__main__":  # vLLM's worker processes import this again
    main()
