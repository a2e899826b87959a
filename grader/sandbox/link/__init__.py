"""The live link between a check and a sandbox: shared values, proxies and calls in both directions.

Both sides run this code. What only the trusted side decides is in `host`, and nothing here trusts the other side.
"""
