version: 1
description: Weapons.
words: [
  bullet, gun, pistol, rifle, shotgun, knife, knives, blade, dagger, machete, sword, axe, sickle, aruval,
  hammer, crowbar, baseball bat, iron rod, lathi, chappal, slipper, belt, brick, fist, acid, petrol,
  kerosene, bomb, grenade, noose
  ]
