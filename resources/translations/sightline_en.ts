<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%Ln of your edits conflict with changes outside; the rest is merged.
They are listed under Problems, and the map shows your side.</source>
        <translation>
            <numerusform>%Ln of your edits conflicts with changes outside; the rest is merged.
It is listed under Problems, and the map shows your side.</numerusform>
            <numerusform>%Ln of your edits conflict with changes outside; the rest is merged.
They are listed under Problems, and the map shows your side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n columns of tiles instead of %2, which changes their numbers.</source>
        <translation>
            <numerusform>%1 now has %n column of tiles instead of %2, which changes their numbers.</numerusform>
            <numerusform>%1 now has %n columns of tiles instead of %2, which changes their numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Relinked %n files that moved together</source>
        <translation>
            <numerusform>Relinked %n file</numerusform>
            <numerusform>Relinked %n files that moved together</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files were not found, among them %1. You can still edit and save: nothing is lost.</source>
        <translation>
            <numerusform>%n file was not found, namely %1. You can still edit and save: nothing is lost.</numerusform>
            <numerusform>%n files were not found, among them %1. You can still edit and save: nothing is lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects get a new name.</source>
        <translation>
            <numerusform>%Ln object gets a new name.</numerusform>
            <numerusform>%Ln objects get a new name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln would share a name with another object.</source>
        <translation>
            <numerusform>%Ln would share a name with another object.</numerusform>
            <numerusform>%Ln would share a name with another object.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Update the %Ln properties that hold an old name</source>
        <translation>
            <numerusform>&amp;Update the %Ln property that holds an old name</numerusform>
            <numerusform>&amp;Update the %Ln properties that hold an old name</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln tile</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This drops %Ln tiles.</source>
        <translation>
            <numerusform>This drops %Ln tile.</numerusform>
            <numerusform>This drops %Ln tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cropping the map to %1 × %2 drops %Ln tiles.</source>
        <translation>
            <numerusform>Cropping the map to %1 × %2 drops %Ln tile.</numerusform>
            <numerusform>Cropping the map to %1 × %2 drops %Ln tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln tiles.</source>
        <translation>
            <numerusform>Replaced %Ln tile.</numerusform>
            <numerusform>Replaced %Ln tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %n columns. Check that the lines run between them.</source>
        <translation>
            <numerusform>%1, in %n column. Check that the lines run between them.</numerusform>
            <numerusform>%1, in %n columns. Check that the lines run between them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile objects</source>
        <translation>
            <numerusform>%Ln tile object</numerusform>
            <numerusform>%Ln tile objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changes</source>
        <translation>
            <numerusform>%Ln change</numerusform>
            <numerusform>%Ln changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in this map</source>
        <translation>
            <numerusform>%n in this map</numerusform>
            <numerusform>%n in this map</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflicts to settle</source>
        <translation>
            <numerusform>%Ln conflict to settle</numerusform>
            <numerusform>%Ln conflicts to settle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln files are written at once. Undo does not reach this; move the file back instead.</source>
        <translation>
            <numerusform>%Ln file is written at once. Undo does not reach this; move the file back instead.</numerusform>
            <numerusform>%Ln files are written at once. Undo does not reach this; move the file back instead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln doors, by a guess: %1.</source>
        <translation>
            <numerusform>%Ln door, by a guess: %1.</numerusform>
            <numerusform>%Ln doors, by a guess: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln maps. Saving this one saves them all.</source>
        <translation>
            <numerusform>Changed %Ln map. Saving this one saves it.</numerusform>
            <numerusform>Changed %Ln maps. Saving this one saves them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln files, as one undo step. Saving this map saves them all.</source>
        <translation>
            <numerusform>This changes %Ln file, as one undo step. Saving this map saves it.</numerusform>
            <numerusform>This changes %Ln files, as one undo step. Saving this map saves them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Automapping changed %Ln cells.</source>
        <translation>
            <numerusform>Automapping changed %Ln cell.</numerusform>
            <numerusform>Automapping changed %Ln cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It added or removed %Ln objects.</source>
        <translation>
            <numerusform>It added or removed %Ln object.</numerusform>
            <numerusform>It added or removed %Ln objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rules explain %1% of the cells.</source>
        <translation>
            <numerusform>%Ln rule explains %1% of the cells.</numerusform>
            <numerusform>%Ln rules explain %1% of the cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells do not follow from them.</source>
        <translation>
            <numerusform>%Ln cell does not follow from them.</numerusform>
            <numerusform>%Ln cells do not follow from them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells of %1 are not what its rules make.</source>
        <translation>
            <numerusform>%Ln cell of %1 is not what its rules make.</numerusform>
            <numerusform>%Ln cells of %1 are not what its rules make.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules have changed, and %Ln other maps have them too.</source>
        <translation>
            <numerusform>The rules have changed, and %Ln other map has them too.</numerusform>
            <numerusform>The rules have changed, and %Ln other maps have them too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restyled %Ln maps.</source>
        <translation>
            <numerusform>Restyled %Ln map.</numerusform>
            <numerusform>Restyled %Ln maps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variations</source>
        <translation>
            <numerusform>%Ln variation</numerusform>
            <numerusform>%Ln variations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has %Ln rules.</source>
        <translation>
            <numerusform>The file has %Ln rule.</numerusform>
            <numerusform>The file has %Ln rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n maps.</source>
        <translation>
            <numerusform>Exported %n map.</numerusform>
            <numerusform>Exported %n maps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maps could not be exported.</source>
        <translation>
            <numerusform>%n map could not be exported.</numerusform>
            <numerusform>%n maps could not be exported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n script(s) in Tiled&apos;s extensions folder. They can run here too.</source>
        <translation>
            <numerusform>You have %n script in Tiled&apos;s extensions folder. It can run here too.</numerusform>
            <numerusform>You have %n scripts in Tiled&apos;s extensions folder. They can run here too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This project has %n script(s) in %1. A script can do all that you can: run them only if you trust where the project is from.</source>
        <translation>
            <numerusform>This project has %n script in %1. A script can do all that you can: run it only if you trust where the project is from.</numerusform>
            <numerusform>This project has %n scripts in %1. A script can do all that you can: run them only if you trust where the project is from.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n script(s) loaded again.</source>
        <translation>
            <numerusform>%n script was loaded again.</numerusform>
            <numerusform>%n scripts were loaded again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells of live layers are not what their rules make.</source>
        <translation>
            <numerusform>%Ln cell of live layers is not what their rules make.</numerusform>
            <numerusform>%Ln cells of live layers are not what their rules make.</numerusform>
        </translation>
    </message>
</context>
</TS>
