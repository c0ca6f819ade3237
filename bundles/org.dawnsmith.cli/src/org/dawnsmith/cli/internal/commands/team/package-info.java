/**
 * The commands for working as a team: merging, comparing, rebasing, and clashes with other mods.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.dawnsmith.cli.internal.commands.team;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
