what_decides: a
stock_and_accounts: b
pick_regression: [a, c, d]
pick_classification: [a, b]
pairs: [c, b, a]
coded_labels: c
two_classes_only: false
same_data: true
probability_output: d
recast: a
name_it: regression
many_features: false
_variant:
  student: feng
  seal: ab7e119bb7f9359b4015e33124ebe79b
  record: |
    eJxtlNluGzkQRf+ln/XApbjU/IphCMVaYmFktSG1kBhB/j1FKU5Gzrw0mpcEeXhvFb8vX19o
    24vyQfSy/PP0ON4t/LIeWJfd9x+7pVTJhRJJnRPIGITAyrJ7Wkgzx1E6ag/Zly80EmtvFRIK
    RBfKKByBqJtKBxcgogyULFS44/K8e3p+3i2XbeV/93SSPTGv19N2g/of9RFtKGAkkxB8IuZQ
    rRUBnWgGkDSEUKBXEZ9OtRCLWUyDMrvQBUoBrpT8O1zQboNqTZY1xv6B9nZwhrN+OevlclhP
    k+uztFter8ftcGdKuffhHDRvGyGOmNGpJlPH0gaoYkZtc5o65sBcCwYYbQrg/oKiMY+UXBhS
    Uwx+MSpi8xqK2IiczywQPkDykZzHDkzbf0E/yQ+wzK2YJOsz2wI5UQ5Yx4QduYXWKgMETtNf
    LIUGDq0JsOXJFhBMuXigmmfYtckAQ6QGkdpvNjqc7zWmtL3oeX8XnIM2frlzWAnDvWlxHuTu
    A5UU56lPi6ZEapWpxRrmsYYWnEUJopPNZLkXKqUl4WBxHruoY5mNGEPnTLNqBABHNk0GPJ0W
    P6yANnavi/vooLyKyv5IQ4833ofxY+HFQNKYnNInWh45seScJq9H071b3ATlMcuqIgalFFRC
    oXkB1SqYAdzaRtN4YR3YLJfE5LS/fNu+rvfs9LJfT8f3ifSX5ims61HpdOeiOiLYMJjbep14
    3YTMfujTR6PRq+6FNrr11+/Bp21CGtIHJpszgBgHjUL0Z5u38+rS4XjY3vfrdXu7brdy+1v9
    1K81ZWkWqc8cK5SBXJFutrGGPqIhx9anS117D4A9Nl81bWZQSzlK8+KgGaEHx6GFOFgUx4dt
    Z2W63HB+/T0iJEYRVKS5ZcHRvKhCbhPBb8gWekjOx3hLrqORaote2BM5DawESlY9rbkilUTF
    37zgTX0vvYlwmr4ebgwfvx6nftvuCD1LlF7iMJcDYqooJYc/7r7S6X1v3i3X8/11fhQ+hVW1
    dX9jBKcnRVNo6i2MH9v9+An+7bxl
