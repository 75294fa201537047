from namesakes.cli.app import main

main()
