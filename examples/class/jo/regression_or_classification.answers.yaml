what_decides: c
stock_and_accounts: c
pick_regression: [a, b, e]
pick_classification: [b, d]
pairs: [b, c, a]
coded_labels: a
two_classes_only: false
same_data: true
probability_output: b
recast: c
name_it: regression
many_features: false
_variant:
  student: jo
  seal: 7e8cb1a7b70a92b9d5dbbdbf3ac591f9
  record: |
    eJxtlN1uGzkMhd9lrn2hX0rcVwkCg+LPxljHDuwx2qDouy81btJ1unejoxnNp3NI/li+vdC6
    F+WD6HX56+lxvVv45XxgXXY/fu6WCpIrJRLwDRpCo0eBuOyefJVYe4OSIJMrS4koAyULgaXt
    fc0cR+2oiD25UEflWIi6ibW6PO+enp93y3U98z97OsmemM+307pB/Y/6iDa0YCSTEHyjc+4Q
    cwGcaNptEECyzNi2bSm1FgZKI1B3IUElFrOY6jBzwUpJGkKoxXrFD7S3gzNc9O+LXq+H82ly
    fZV2y+vtuB7uTCn3PvxqVFxvpqRAfQK7XQUZi6JxJpkIHWsbRRWzVp0I7lIjitHdCTDfoI45
    MEPF1sP0bwikGAIYARd9gOQjOY8dmNb/gn6RH2CZWzVJ1resAjTuakUm7AhYTLmiNI/Qt7FW
    GjgUEgtUF6DJKIZIbaQ8hZFbaM25Sk8jfbLR4XKvMaX1RS/7u+ActPLLncNqGG5FizMpLyAA
    JglbkIl7pVpbEsgwPTW04CxKJRjJNC0lUvMvGkbeLFlYSsGRTVOoPD8SP7sWbYyhbYL61cxG
    jKG31pYJymdR2R9p6HHjfVg/Fl4MJI2J6oxEapI8pFnZCk9BMJfChbDM6wjrwGa5phE3wePt
    3k/Tt3slAmJQSkH9mPqZ6frtfM9Or/vz6fg+kf7Q3K3z+ah0unMR+D9sWJl5AtGIIVrNzvXR
    aPSqe6GVtv76XHw5JqQhfWCyuVN1QKSUS/x9zNvlPGgcjof1fX++rW+3dSu3P9Uv/Qopu09x
    u3Uu3g/ecnUbJV17DwV7bDzy/K1x5dBCHMwcZv15tqGPaMimOCP0+reUo7TCGT779aJM1w3n
    19MjQmIU8WlEMzkSToABwtaelYgteJtFBtMtl45Gqi2C0GRKA4GKkkEU5CnURNWHYNCWfYb8
    QjhNXw8bw8ejx6nf1ztCzxKl1zhmx0v2ogh+Z/zt7iud3vc+Odbb5T6dH4UvYYG2HjMKtjmA
    ufiEzu7ix3E//wUCKb55
