from cardgen.cli.commands import main

main(prog_name="cardgen")
