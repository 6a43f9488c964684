include: [shared/card, classic/common]

parts:
  dms:
    - stack:
        - {table: "{{ game.dm_grid }}", style: grid}
        - {text: Add one DM when the referee says so (a house rule). The % is your chance with none., style: fine, gap: 2}
      heading: Your DM, by the throw needed
      when: rules.characteristic_dms
      keep_together: true
      gap: 4

  back:
    - columns:
        - stack:
            - stack:
                - use: dms
                - text: Some feats ask for two dice at or under a characteristic.
                  style: fine
                  when: rules.characteristic_throws not-tight
                  gap: 2
              keep_together: true
            - use: wounds
            - use: glosses
            - use: history
      gap: 4

  brief_back:
    - {columns: [{stack: [{use: dms}, {use: glosses}, {use: history}]}], gap: 4}
