what_decides: a
stock_and_accounts: c
pick_regression: [c, d, e]
pick_classification: [a, d]
pairs: [a, c, b]
coded_labels: a
two_classes_only: false
same_data: true
probability_output: b
recast: a
name_it: regression
many_features: true
_variant:
  student: elif
  seal: e32c8d25f5ea7f52840e1a2605a80b12
  record: |
    eJxtlN1u4zgMhd/F17nQv8R9laIwSIqcGpvGReJgthjMuy/lTDqbzN5ZpCB+PIf0j+n7G25z
    F166XKa/Xh7Ph4nf1oVlOvz4eZhy6TFjwF4s4SMGJYqap8PLhBLZU24goYtaOnnoBD121Frs
    ypQps0+ITV1PaAGkwNJqSSFBTdPr4eX19TBdtpX/nvHUZ2Rer6dth/qf6CMaSQKP2p2zhKvd
    YBpoG2iaUhDnXE4UKVi69ZRz4oIhhpYsEEpG7qo+BPbdAtKUsJSgsUCgO9rHYgxn+XaWy2VZ
    T4PrOXSY3q/Hbbkxhdgaac04ahBRyhQE42ASgIrovYlRcBejQXTMJUPtMuSiXoJ3rih2iDxu
    JGBIAsoBkUYbkCslEYjNTHmA5CMajy6M239Bn8IPsMw1aw/ahrddW0QPldyAhZyRgKQEbMlb
    utROSQGwxpjGfXKQVDhDb+iG+xSrq7VwStWa/GLD5bzbeVzxNN9OBoEbv90gnFbna2xY9v6a
    y8Uh7YopqDMQweSTHy5KCChaGK1OGa4HNh1yrjaAHWXUnCzjwXGJzdc67rA6G7fuwVptsIN6
    dBx8LJQ4T4OSV3tgPiLJcYd9OD9OnXfYKyPmAeRCBiotORq8nYWgasyhu9zGvvjWbHdMtJrj
    KC1SzNqUOHUb0CErgBMMTnqpHu+ibd/Xm3FymdfT8XMg/RGzRtb1KHi6cWEhn5R0N8eGqNro
    +W7Wvdy3DN9l7rjhvlxfh6dnXKDeCIKOTEkxMTR2+fczH+eVkJbjsn3O63X7uG77rP0ZfVrW
    EmKv6nHoEpoJhxoUhmycREP0vVo1HbOmnNnZVBBXm78xFtKaS2COjg0fwrK4Rl6Bresv2c7C
    eNlxfn09IgSG3kEAh3NY2KS3X1caCIGgYBLUElMbi5YRbW4M04OvbTfKKqNI9a3ggAw5oC03
    m3WR4I5wGrouO8P90+yUf7YbQovd95Y97U1AzRxdS+G3uu94+pxVcLueb7/mx8CTWUVq8xE6
    1AGUshenoev9uZ//AgH/t7s=
