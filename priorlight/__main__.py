from priorlight.cli.main import main

main()
