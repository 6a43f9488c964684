import os

from cardgen.cli.commands import main


def run_and_leave() -> None:
    try:
        main(prog_name="cardgen")
    except SystemExit as ending:
        if not ending.code:
            os._exit(0)  # everything is flushed by now, and it is slow to take every object apart
        raise


if __name__ == "__main__":
    run_and_leave()
