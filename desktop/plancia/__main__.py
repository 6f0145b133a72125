from plancia.cli import main

raise SystemExit(main())
