format: 2
title: Delve en español
extends: delve
language: es
