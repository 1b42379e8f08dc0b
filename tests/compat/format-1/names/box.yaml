pnpgen: 1
kind: box
holds: [../plain.yaml]
defaults: {edition: Ninth}
front: [{text: "{{edition}}"}]
