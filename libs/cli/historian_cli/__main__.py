from historian_cli.main import main

main()
