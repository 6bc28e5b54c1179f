"""`python -m rulebinder`."""

from rulebinder.cli.main import main

raise SystemExit(main())
