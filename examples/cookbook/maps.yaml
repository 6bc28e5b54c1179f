title: A map
text: |
  ![A guardroom with a door to the west. A passage runs east from it to a round vault.](crypt.svg)

  ## The guardroom

  > Dust lies thick on **two** overturned stools.

  Someone has left a [[packs/delver]] behind the door.

  ## The vault

  | Search for | Find |
  |---|---|
  | A minute | [[goods/candle|A stub of candle]] |
  | An hour | A [[goods/spyglass]], *cracked* |
