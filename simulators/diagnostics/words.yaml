# For `diagnose geometry`. Each axis is a list of antonyms, the first of each pair at its positive end.
axes:
  good: [good bad, kind cruel, fair unfair, honest dishonest, pleasant nasty, right wrong]
  happy: [happy sad, joyful gloomy, glad sorry, cheerful miserable, hopeful desperate, pleased upset]
  strong: [strong weak, powerful helpless, tough fragile, mighty feeble, firm limp, bold timid]
  big: [big small, huge tiny, large little, tall short, wide narrow, giant minute]
  fast: [fast slow, quick sluggish, rapid gradual, busy idle, lively dull, sudden leisurely]
  safe: [safe dangerous, secure risky, harmless deadly, calm violent, gentle fierce, stable precarious]
  costly: [expensive cheap, rich poor, costly affordable, luxury budget, precious worthless, lavish modest]
  certain: [certain doubtful, sure hesitant, clear vague, known mysterious, definite possible, obvious hidden]
words: [price, contract, deal, discount, manager, customer, student, teacher, doctor, patient, answer, hint, question,
  mistake, praise, rule, secret, promise, deadline, meeting, money, software, engine, lion, mouse, mountain, river, storm,
  candle, knife, pillow, diamond, bread, rumour, proof, holiday, funeral, rocket, snail, castle]
