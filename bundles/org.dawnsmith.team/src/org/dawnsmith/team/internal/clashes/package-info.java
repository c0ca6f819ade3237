/** What several mods do to each other when one game loads them all. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.dawnsmith.team.internal.clashes;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
