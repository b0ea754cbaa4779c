mod format1;
mod format2;
