samuel: c
mitchell: d
spam: [b, a, d]
checkers: [b, c, a]
name_the_task: c
name_the_experience: c
good_measures: [b, c]
not_learning: [a, b]
no_need_to_learn: b
beats_its_author: true
more_data_alone: false
work_out_p: 0.85
_variant:
  student: ada
  seal: da1cf7385231a5752a0737dd02fd73ea
  record: |
    eJxdlNluIzkMRf+lnvOghSKl+ZUgMCiR6hixXQ0vmAGC/vchK3DSNgqGS0tRh1eX/FwufLzp
    Yfnn9f72soz3dT90efn887IUrDSrhlBsQVvpLdrTl5fXRVBbChFYYPRmyxOHcGUarUSYNlFr
    qSqjMSeW4TvSpNgThwyIdXl7eX17e1mO++t418MG8f3+hCEMOTbJ1RYoEEBIaRbHsCNmK4Vm
    yUBkyxjyLKCxSqng+yEnLjmFFIsqbQFqFe4oAZjxjnH5zcdNB/83KjaSr9OBYwfUpB6tBSwI
    GAH8dBIpGllbq6AmyyITqeRWhg5qrspApjBq6XFC9IkeKEcjG22Ekv30RRhbSzlRGxBd6VZk
    WoL2LVsinhRoap2Vnds+enN9dHzo+eLM3+8P3IM0hUYletI6Rus1l5g3bu4KMkIiku3ECk3D
    xKh5IIrvT8V2w2SLkNl3YIo8p5rcubSN+4cKIPIDt2jxsD+Z1WEWcO4TH3V3fbcfXz4cvu/P
    8jV4vPTEDbkFqR65o3mtzhS2S8+jF+09B+k0XfZUQgoQe08lYnD8it3c2otg3PKZXGfNIcQc
    6oz3S/+G0f9+63mvJzvckM5rX69/zz3ZkauYWnaptmAa9pTNWnUjoyBztDziiOAKhIAkHCU1
    rxS/ygTQuvkRk3ZHTZi15DxkygC5k/1aV9kdlS+3s253/DhhF307XPdfPHOCQkFyTy48pHs9
    eE2aM1LiHoZiSeYGW469DKwhcI6xelG2aMQ0dY4wNqUqYCaC5kVi2t+VMkEOyufT/vTLcR7G
    DzQllokJNW+1Jo1LnyNvPYNS6mVmanYYosNSo6hSZYyoLkYWDjD7kMyDPZ1ZR4BRIzSu5Dus
    EhtWBIvRk/7g7U6q5qP1i+oL8Wnu2V8crSeU4iBDzVyaOiTnrJMScbYG15Q3HxczotZAiKRx
    8SQBxWYSJkqOVawZJmCKaIVEd6yufL3s9vbj2/V9PW9+f56zbetqhKcvLgK1bmcq+GUIoPm2
    83D97g1zPetO+Mo7PqynzbDPU08hrdPZMyv6ivFKl2LPT8h/1/PHbr1dd7892l8jU/Z2tCow
    p3wu1/XK1qaXGDzj4/5yUfGhC9IPq7UgH8JiJ2YrfKZMOrceSFmRKH8n8ed/h5PW6g==
