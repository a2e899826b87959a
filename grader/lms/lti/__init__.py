"""LTI 1.3 Advantage, from the tool's side. It needs the `web` extra, apart from `platform` and `members`."""
