pnpgen: 1
kind: kit
name: Ford
description: Cross the **river**.
header: [{text: "{{$title}}", color: navy}]
parts: [{file: seams.yaml, note: the river}]
